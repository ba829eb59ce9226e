// A Battleship bot. System.out is for answers alone. Print to System.err: --echo shows it.

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Bot {
    final int rows, columns;
    final Random random; // made from the game's seed, so that --seed repeats a run
    final List<Square> untried = new ArrayList<>();
    final List<Report> fired = new ArrayList<>(); // the answer to each shot so far

    /** Choose one of `untried`. A good first step: after a hit, fire next to it. */
    Square shoot() {
        return untried.get(random.nextInt(untried.size()));
    }

    /** The row and the column count from 0. */
    record Square(int row, int column) {
        static Square parse(String text) {
            return new Square(text.charAt(0) - 'A', Integer.parseInt(text.substring(2)) - 1);
        }

        @Override
        public String toString() {
            return (char) ('A' + row) + "-" + (column + 1);
        }
    }

    /** The result is "miss", "hit" or "sunk". The ship is null if it was not named. */
    record Report(Square square, String result, String ship) {}

    record Ship(String name, int length) {}

    final List<Ship> ships = new ArrayList<>();
    // The least squared distance between two ships: 1 is side by side, and 2 corner to corner.
    final int apart;

    /** Each game has a new Bot. Keep anything that should last longer in a static field. */
    Bot(String message) {
        rows = Integer.parseInt(field(message, "rows"));
        columns = Integer.parseInt(field(message, "columns"));
        random = new Random(Long.parseLong(field(message, "seed")));
        boolean corners = "true".equals(field(message, "corners"));
        apart = "true".equals(field(message, "touching")) ? 1 : corners ? 2 : 3;
        Matcher ship = Pattern.compile("\"name\": *" + TEXT + ", *\"length\": *(\\d+)").matcher(message);
        while (ship.find()) ships.add(new Ship(ship.group(1), Integer.parseInt(ship.group(2))));
        for (int i = 0; i < rows * columns; i++) untried.add(new Square(i / columns, i % columns));
    }

    /** Both ends of each ship, at random, as JSON. */
    String place(long seed) {
        // The fleet has a seed of its own. Otherwise a rival could work it out from your shots.
        Random random = new Random(seed);
        List<Square> taken = new ArrayList<>();
        List<String> fleet = new ArrayList<>();
        for (int tries = 1; fleet.size() < ships.size(); tries++) {
            if (tries % 2000 == 0) { // no room is left: start again
                taken.clear();
                fleet.clear();
            }
            Ship ship = ships.get(fleet.size());
            int row = random.nextInt(rows), column = random.nextInt(columns), down = random.nextInt(2);
            List<Square> squares = new ArrayList<>();
            for (int i = 0; i < ship.length(); i++) {
                squares.add(new Square(row + i * down, column + i * (1 - down)));
            }
            if (squares.stream().allMatch(square -> isFree(square, taken))) {
                taken.addAll(squares);
                String ends = squares.get(0) + " " + squares.get(ship.length() - 1);
                fleet.add("\"" + ship.name() + "\": \"" + ends + "\"");
            }
        }
        return "{" + String.join(", ", fleet) + "}";
    }

    boolean isFree(Square square, List<Square> taken) {
        for (Square other : taken) {
            int down = other.row() - square.row(), across = other.column() - square.column();
            if (down * down + across * across < apart) return false;
        }
        return square.row() < rows && square.column() < columns;
    }

    static final String TEXT = "\"((?:[^\"\\\\]|\\\\.)*)\"";

    /** A field's text, number or switch, or null. The messages need no JSON library. */
    static String field(String message, String key) {
        Matcher found = Pattern.compile("\"" + key + "\": *(?:" + TEXT + "|(\\d+|true|false))").matcher(message);
        return !found.find() ? null : found.group(1) != null ? found.group(1) : found.group(2);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in, "UTF-8");
        Bot bot = null;
        while (input.hasNextLine()) {
            String message = input.nextLine();
            switch (field(message, "type")) {
                case "new" -> bot = new Bot(message);
                case "place" -> {
                    String fleet = bot.place(Long.parseLong(field(message, "seed")));
                    System.out.println("{\"fleet\": " + fleet + "}");
                }
                case "shoot" -> System.out.println("{\"square\": \"" + bot.shoot() + "\"}");
                case "result" -> {
                    Square square = Square.parse(field(message, "square"));
                    bot.untried.remove(square);
                    bot.fired.add(new Report(square, field(message, "result"), field(message, "ship")));
                }
                default -> {}
            }
        }
    }
}

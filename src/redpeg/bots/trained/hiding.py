"""How far each length of ship leans to the edges. Written by tools/self_play.py."""

EDGE_BIASES: dict[str, dict[int, float]] = {
    "classic": {2: 1.11, 3: 0.88, 4: 1.0, 5: 1.8},
    "salvo": {2: 1.19, 3: 0.95, 4: 0.59, 5: 0.57},
    "hard-salvo": {2: 1.05, 3: 0.94, 4: 0.54, 5: 0.53},
    "quick": {2: 1.01, 3: 0.94},
    "sea-battle": {1: 1.0, 2: 1.14, 3: 1.94, 4: 4.58},
}

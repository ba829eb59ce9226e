"""Computer players. Each is given a View, never a Game."""

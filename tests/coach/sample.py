from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "docs" / "sample-hand.txt"
NAMES = ("Ann", "Fennel", "Olwen", "Pip")

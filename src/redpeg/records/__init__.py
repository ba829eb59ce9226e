"""Game records, shot lists and rules files, read and written."""

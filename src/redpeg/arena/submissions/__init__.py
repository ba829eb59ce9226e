"""A class's work as it was downloaded: whose each part is, and copies of it to run."""

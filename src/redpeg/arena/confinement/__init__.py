"""Keeping an outside bot to its own files, with the operating system's help."""

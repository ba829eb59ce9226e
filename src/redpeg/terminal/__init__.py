"""`redpeg play`. A sitting supplies positions; `tui` and `plain` show them."""

__all__: list[str] = []

"""Game records, shot lists and rules files, read and written."""

from redpeg.records.lines import LineError
from redpeg.records.record import Record, write_record
from redpeg.records.record_reader import read_record
from redpeg.records.rules_file import read_rules
from redpeg.records.shot_list import read_shots

__all__ = ["LineError", "Record", "read_record", "read_rules", "read_shots", "write_record"]

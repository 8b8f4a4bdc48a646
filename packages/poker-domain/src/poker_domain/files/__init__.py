"""Judging a file with a showdown on each line, as people and spreadsheets save it.

`text` turns bytes into lines. `layout` finds the showdowns among the other lines, and reads them
with `sheet` under a header or with `rows` elsewhere. docs/poker-files.md states their rules.
"""

from poker_domain.files.judging import Line, judge_file
from poker_domain.files.notices import Notice
from poker_domain.files.scoreboard import Scoreboard

__all__ = ["Line", "Notice", "Scoreboard", "judge_file"]

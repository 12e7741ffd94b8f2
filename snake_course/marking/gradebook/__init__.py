"""Filling marks into a teacher's own sheet, and changing nothing else.

tables reads and writes the file, matching finds each learner's row, layout finds the
column and its points, and filling decides what goes in.
"""

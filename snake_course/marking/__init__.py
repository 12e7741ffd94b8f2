"""Marking a class: from what a school system exports to grades.csv and report.html.

files, systems and submissions find who handed in what. unpack and programs turn one
submission into a program to run, and marks has the checker play it. grades and
page write the results.
"""

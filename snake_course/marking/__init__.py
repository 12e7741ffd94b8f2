"""Marking a class: from what a school system exports to marks and feedback.

files, systems, owners and submissions find who handed in what. unpack and programs
turn one submission into a program to run. marker has the checker play it on the
assignment, which gives a mark. grades, pages and gradebook/ write the results.
"""

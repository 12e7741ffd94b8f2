"""How the small scripts of these tests begin."""

START = """\
import os, random, sys, time, pygame
pygame.init()
screen = pygame.display.set_mode((100, 80), pygame.RESIZABLE)
clock = pygame.time.Clock()
"""
FIRST = START.count("\n") + 1  # the number of a test's own first line

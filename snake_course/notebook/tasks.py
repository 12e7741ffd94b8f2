def exercises(n):
    pass

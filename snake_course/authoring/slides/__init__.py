"""A deck of slides for each lesson, made from its notebook, steps and guide."""

"""The course as pages to read with no Jupyter, and sheets to print."""

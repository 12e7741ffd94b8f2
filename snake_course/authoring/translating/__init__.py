"""The course in other languages: catalogues, and the pages made from them."""

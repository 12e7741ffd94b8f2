"""The niceties that ui/ calls on. A first reading can skip them all."""

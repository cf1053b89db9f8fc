"""Hand-written members of generated classes. The presets name these mixins, one module for each API."""

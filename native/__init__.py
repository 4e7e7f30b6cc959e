"""The native build: it lowers the package's busiest modules to what mypyc compiles well, and compiles them.

Nothing here is installed but `runtime.py`. docs/native.md gives the outline.
"""

"""Containers and loops that are faster than the kernel's own once compiled, and slower if not.

Each file stands for the kernel's module at the same path, and `passes.speed.swap_parts` puts its definitions in place
of their namesakes. A class that is not `final` gives only the methods that differ. No rule of a game is here.
"""

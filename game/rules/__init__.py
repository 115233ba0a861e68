"""Records, links and the rules that replay them: no pygame, clock, I/O or global random."""

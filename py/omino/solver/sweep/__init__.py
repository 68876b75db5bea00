"""The exact search: all partial tilings advance together, cell by cell, and equal ones merge.

Equal states meet in a hash table and add their counts, and one with a lone empty cell is dropped.
`plan` packs the states, `search` chooses the order of the cells, and `run` is the loop.
"""

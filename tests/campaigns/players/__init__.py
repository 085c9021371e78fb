"""People who play game after game, and remember what the bot told them.

They know only what their chat shows. They never repeat a tap or ask for the board again, so a lost
tap or a stale board leaves their game stuck, for the checker to find.
"""

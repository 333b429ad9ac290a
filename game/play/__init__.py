"""What every game is played with: the table, its roles and commands, the referee and the bots."""

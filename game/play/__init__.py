"""What every game is played with: the referee, the players and the timeline."""

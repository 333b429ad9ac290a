// playouts WEIGHTS: plays each legal move of a position out to the end, with `hard` in every seat.
//
// Each line in: a position, as reading.h has it, then the number of games and a seed.
// Each line out: for every set of moves, as a bit mask, the games that exactly those moves won.
#include <stdlib.h>

#include "reading.h"
#include "selfplay.h"

static Network net;

// Each seat has its own dice, so that it rolls the same after every move that is compared.
static int winner_of(Race race, Dice seed) {
    Dice dice[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        dice[seat].state = (uint64_t)random_bits(&seed) << 32 | random_bits(&seed);
    while (race.winner == NOBODY) {
        Move moves[PIECES];
        int roll = roll_for(&race, &dice[race.turn]), count = legal_moves(&race, roll, moves);
        if (count > 1) {
            Options options = weigh_roll(&net, &race, roll);
            race = options.races[options.best];
        } else {
            race = count ? after_move(race, moves[0], roll) : after_roll(race, roll);
        }
    }
    return race.winner;
}

int main(int argc, char **argv) {
    if (!read_arguments(argc, argv, &net)) return EXIT_FAILURE;
    Race race;
    unsigned seed;
    for (int roll, games; read_position(&race, &roll) && scanf("%d %u", &games, &seed) == 2;) {
        Move moves[PIECES];
        int count = legal_moves(&race, roll, moves), outcomes[1 << PIECES] = {0};
        for (int game = 0; game < games; game++) {
            Dice dice = {(uint64_t)seed << 32 | game};
            int won = 0;
            for (int i = 0; i < count; i++)
                won |= (winner_of(after_move(race, moves[i], roll), dice) == race.turn) << i;
            outcomes[won]++;
        }
        for (int won = 0; won < 1 << count; won++) printf("%d ", outcomes[won]);
        putchar('\n');
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}

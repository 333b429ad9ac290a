// candidates WEIGHTS: prints positions that could become puzzles, until its output is closed.
// They come from self-play, and in each the network sees one clearly best move.
//
// Each line out: the game's number, the seat on turn, its roll, the best move's place among the
// legal ones, the seats as a bit mask, and the four pieces of each of the four seats.
#include <stdlib.h>

#include "reading.h"
#include "selfplay.h"

static const float CLEAR = 0.09f;  // above a puzzle's lead, as the network overrates some moves

static Network net;

static bool is_clear(const Race *race, const Options *options) {
    float bar = options->chances.of[race->turn] - CLEAR;
    for (int i = 0; i < options->count; i++)
        if (i != options->best && evaluate(&net, &options->races[i]).of[race->turn] > bar)
            return false;
    return options->count > 1;
}

static void print_position(int game, const Race *race, int roll, int best) {
    printf("%d %d %d %d %d", game, race->turn, roll, best, race->seated);
    for (int seat = 0; seat < SEATS; seat++)
        for (int piece = 0; piece < PIECES; piece++) printf(" %d", race->pieces[seat][piece]);
    putchar('\n');
}

// Plays one game and prints its candidates. Half of the moves are random, as people err too.
static void play(int game, Dice *dice) {
    Race race = random_table(dice);
    for (race.rules = FORCED_ENTRY; race.winner == NOBODY;) {
        int roll = roll_for(&race, dice);
        Options options = weigh_roll(&net, &race, roll);
        if (is_clear(&race, &options)) print_position(game, &race, roll, options.best);
        Style style = random_below(dice, 2) ? GREEDY : RANDOM;
        race = options.count ? options.races[pick(style, &options, dice)] : after_roll(race, roll);
    }
}

int main(int argc, char **argv) {
    if (!read_arguments(argc, argv, &net)) return EXIT_FAILURE;
    Dice dice = {2};  // not the seed of training
    for (int game = 0; !ferror(stdout); game++) play(game, &dice);
    return EXIT_SUCCESS;
}

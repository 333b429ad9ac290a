// candidates WEIGHTS: prints positions that could become puzzles, until its output is closed.
// They come from self-play, and in each the network sees one clearly best move.
//
// Each line out: the game's number, the number of legal moves, the best one's lead in points and its
// place among them, the seat on turn, its roll, the seats as a bit mask, and each seat's four pieces.
#include <stdlib.h>

#include "reading.h"
#include "selfplay.h"

static const float CLEAR = 0.06f;  // above a puzzle's lead, as the network overrates some moves

static Network net;

// Returns how far the best of several moves is ahead of the next, or 0 if there is no choice.
static float lead_of(const Race *race, const Options *options) {
    float next = 0;
    for (int i = 0; i < options->count; i++)
        if (i != options->best) next = fmaxf(next, evaluate(&net, &options->races[i]).of[race->turn]);
    return options->count > 1 ? options->chances.of[race->turn] - next : 0;
}

static void print_if_clear(int game, const Race *race, int roll, const Options *options) {
    float lead = lead_of(race, options);
    if (lead < CLEAR) return;
    printf("%d %d %d %d", game, options->count, (int)(100 * lead), options->best);
    printf(" %d %d %d", race->turn, roll, race->seated);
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
        print_if_clear(game, &race, roll, &options);
        Style style = random_below(dice, 2) ? GREEDY : RANDOM;
        race = options.count ? options.races[pick(style, &options, dice)] : after_roll(race, roll);
    }
}

int main(int argc, char **argv) {
    if (!read_arguments(argc, argv, &net)) return EXIT_FAILURE;
    Dice dice = {3};  // not the seed of training
    for (int game = 0; !ferror(stdout); game++) play(game, &dice);
    return EXIT_SUCCESS;
}

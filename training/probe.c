// probe WEIGHTS: prints how the C code sees each position, for tests to compare with Python.
//
// Each line in: a position, as reading.h has it.
// Each line out, as JSON: the inputs, the chances, the tries, and where each legal move leads.
#include <stdlib.h>

#include "reading.h"

static Network net;

static const char *comma(int index) { return index ? "," : ""; }

static void print_race(Race race) {
    printf("{\"turn\":%d,\"winner\":%d,\"pieces\":[", race.turn, race.winner);
    for (int seat = 0; seat < SEATS; seat++) {
        const int8_t *own = race.pieces[seat];
        printf("%s[%d,%d,%d,%d]", comma(seat), own[0], own[1], own[2], own[3]);
    }
    printf("]}");
}

static void describe(const Race *race, int roll) {
    Trace trace;
    Chances chances = forward(&net, race, &trace);
    printf("{\"tries\":%d,\"inputs\":[", has_three_tries(race) ? 3 : 1);
    for (int i = 0; i < trace.inputs.count; i++) printf("%s%d", comma(i), trace.inputs.index[i]);
    printf("],\"chances\":[");
    for (int seat = 0; seat < SEATS; seat++) printf("%s%f", comma(seat), chances.of[seat]);
    printf("],\"after\":[");
    Move moves[PIECES];
    for (int i = 0, count = legal_moves(race, roll, moves); i < count; i++) {
        printf("%s", comma(i));
        print_race(after_move(*race, moves[i], roll));
    }
    printf("]}\n");
}

int main(int argc, char **argv) {
    if (!read_arguments(argc, argv, &net)) return EXIT_FAILURE;
    Race race;
    for (int roll; read_position(&race, &roll);) describe(&race, roll);
    return EXIT_SUCCESS;
}

// probe WEIGHTS: says what the trainer makes of positions, for the tests to compare with Python.
//
// Each line in: seated rules turn roll, then the four pieces of each of the four seats.
// Each line out, as JSON: the inputs, the chances, the tries, and where each legal move leads.
#include <stdlib.h>

#include "network.h"

static Network net;

static bool read_position(Race *race, int *roll) {
    int seated, rules, turn;
    if (scanf("%d %d %d %d", &seated, &rules, &turn, roll) != 4) return false;
    *race = new_race(seated, rules, turn);
    for (int seat = 0; seat < SEATS; seat++)
        for (int piece = 0; piece < PIECES; piece++)
            if (scanf("%hhd", &race->pieces[seat][piece]) != 1) return false;
    return true;
}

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
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file || !read_weights(&net, file)) {
        fprintf(stderr, "usage: probe WEIGHTS, with a complete weights file\n");
        return EXIT_FAILURE;
    }
    fclose(file);
    Race race;
    for (int roll; read_position(&race, &roll);) describe(&race, roll);
    return EXIT_SUCCESS;
}

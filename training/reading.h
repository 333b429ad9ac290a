// Reads the weights file that is named on the command line, and positions from standard input.
#pragma once
#include "network.h"

static inline bool read_arguments(int argc, char **argv, Network *net) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    bool whole = file && read_weights(net, file);
    if (file) fclose(file);
    if (!whole) fprintf(stderr, "usage: %s WEIGHTS, with a complete weights file\n", argv[0]);
    return whole;
}

// Reads one position: the seats and the rules as bit masks, the seat on turn, its roll, and then
// the four pieces of each seat.
static inline bool read_position(Race *race, int *roll) {
    int seated, rules, turn;
    if (scanf("%d %d %d %d", &seated, &rules, &turn, roll) != 4) return false;
    *race = new_race(seated, rules, turn);
    for (int seat = 0; seat < SEATS; seat++)
        for (int piece = 0; piece < PIECES; piece++)
            if (scanf("%hhd", &race->pieces[seat][piece]) != 1) return false;
    return true;
}

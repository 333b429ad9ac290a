// The random number generator for training. It is SplitMix64, so a seed always gives the same run.
#pragma once
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint32_t random_bits(Dice *dice) {
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (bits ^ bits >> 31) >> 32;
}

static inline int random_below(Dice *dice, int limit) {
    return (uint64_t)random_bits(dice) * limit >> 32;
}

static inline float random_fraction(Dice *dice) { return (random_bits(dice) >> 8) * 0x1p-24f; }

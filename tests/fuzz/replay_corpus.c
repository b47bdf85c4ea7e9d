// Takes libFuzzer's place in an ordinary build: gives a target each file that is named. After
// `--whole`, it must accept them all.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

int main(int argc, char **argv)
{
    static uint8_t input[1 << 20];
    bool are_whole = argc > 1 && strcmp(argv[1], "--whole") == 0;
    int first = 1 + are_whole;
    for (int i = first; i < argc; i++) {
        puts(argv[i]);
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return EXIT_FAILURE;
        size_t size = fread(input, 1, sizeof input, file);
        fclose(file);
        LLVMFuzzerTestOneInput(input, size);
        if (are_whole && fuzz_accepted != i - 1) {
            puts("It is refused, and so takes a fuzzer no deeper. Run tests/fuzz/seed.");
            return EXIT_FAILURE;
        }
    }
    return argc > first ? EXIT_SUCCESS : EXIT_FAILURE;
}

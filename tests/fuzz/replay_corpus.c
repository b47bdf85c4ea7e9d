// Takes libFuzzer's place in an ordinary build: gives a target each file that is named.
#include <stdio.h>
#include <stdlib.h>

#include "fuzz.h"

int main(int argc, char **argv)
{
    static uint8_t input[1 << 20];
    for (int i = 1; i < argc; i++) {
        puts(argv[i]);
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return EXIT_FAILURE;
        size_t size = fread(input, 1, sizeof input, file);
        fclose(file);
        LLVMFuzzerTestOneInput(input, size);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

# Checks that the C files given are plain C11, but for those whose job is a platform or a compiler,
# and that the engine calls nothing whose result depends on the C library or the locale.

BEGIN {
    standard = "^(assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|signal|stdalign|" \
               "stdarg|stdatomic|stdbool|stddef|stdint|stdio|stdlib|string|time)\\.h$"
    libraries = "^(l[a-z]+|cJSON|expat|xxhash|zlib|zstd|SDL[_a-z]*|mobwright/[a-z]+)\\.[ch]$"
    extensions = "__(builtin_|attribute|typeof|declspec|asm|int128|thread|GNUC|clang|SANITIZE)|_MSC_VER"
    platforms = "_WIN32|__linux|__APPLE__|__EMSCRIPTEN__|__MINGW|__unix"
    not_c11 = "(^|[^A-Za-z0-9_])(M_(PI|E|SQRT2|LN2|LN10)[^A-Za-z0-9]|ssize_t|" \
              "(strn?dup|strnlen|strn?casecmp|strchrnul|strsep|strtok_r|stpcpy|memmem|memrchr|" \
              "mempcpy|v?asprintf|qsort_r|getline|open_memstream|fmemopen|clock_gettime)\\()"
    call = "(^|[^A-Za-z0-9_.>])"
    takes_path = call "(fopen|freopen|remove|rename)\\("
    varies = call "((a?(sin|cos|tan)h?|atan2|exp(2|m1)?|log(2|10|1p)?|pow|cbrt|hypot)f?|rand|" \
             "lround|lrint|is(alnum|alpha|digit|lower|punct|space|upper)|to(lower|upper)|strcoll)\\("
}

function complain(what) {
    print FILENAME ":" FNR ": " what
    failed = 1
}

FILENAME ~ /^(engine|tools)\/os\/|\/base\/compiler\.h$|\/mobwright\/base\.h$/ {
    next
}

/^[ \t]*#[ \t]*include[ \t]*</ {
    split($0, words, /[<>]/)
    if (words[2] !~ standard && words[2] !~ libraries)
        complain("<" words[2] "> is not on every platform: use it behind a header in os/")
}

{
    code = $0
    gsub(/"([^"\\]|\\.)*"/, "", code)
    sub(/\/\/.*/, "", code)
    if (match(code, extensions))
        complain("a compiler extension: give it a name and a plain version in compiler.h")
    if (match(code, platforms))
        complain("only os/ may know the platform")
    if (match(code, not_c11))
        complain("not in C11:" substr(code, RSTART, RLENGTH))
    if (match(code, takes_path))
        complain("Windows would not read this path as UTF-8: use os/file.h")
}

FILENAME ~ /^engine/ && !/^#define/ {
    if (match(code, varies))
        complain("differs between platforms; see base/maths.h and ascii.h:" substr(code, RSTART, RLENGTH))
    gsub(/long long/, "", code)
    if (match(code, /(^|[^A-Za-z0-9_])long[^A-Za-z0-9_]/))
        complain("long has 32 bits on Windows and the web: use int64_t")
}

END {
    exit failed
}

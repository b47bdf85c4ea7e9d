// What the C library or the processor would make differ between platforms and users.
#include <locale.h>
#include <math.h>
#include <stdlib.h>

#include "fixture.h"

static double number_from(const char *source)
{
    const char *result;
    ck_load(mw_world_eval(world, text("('%%.17g'):format(%s)", source), &result));
    return strtod(result, NULL);
}

#ifndef _WIN32 // There the C library's are many units out.
TEST(powers_are_within_a_unit_of_the_c_librarys)
{
    load(" ");
    for (int i = 1; i <= 1500; i++) {
        double x = i % 3 ? i * 0.37 : 1 + (i - 750) * 1e-4;
        double y = (i % 41 - 20) * (i % 3 ? 1.37 : 331.7), wanted = pow(x, y);
        double found = number_from(text("%.17g ^ %.17g", x, y));
        ck_assert_msg(found == wanted || found == nextafter(wanted, found), "%g ^ %g", x, y);
    }
}
#endif

TEST(powers_that_can_be_exact_are)
{
    load(" ");
    run("wrong = 0; for n = -307, 308 do local off = math.abs(10 ^ n / tonumber('1e' .. n) - 1);"
        "  if off > (math.abs(n) < 23 and 0 or 3e-16) then wrong = wrong + 1 end end;"
        "for n = 1, 200 do if (n ^ 4) ^ 0.25 ~= n or (n * n) ^ 1.5 ~= n * n * n then"
        "  wrong = wrong + 1 end end");
    expect("wrong, 2 ^ -1074 == 5e-324, 2 ^ 1024, (-2) ^ 3, (-2) ^ -2", "0 true inf -8.0 0.25");
}

TEST(powers_of_zeros_infinities_and_nan_are_as_in_c)
{
    static const char *const names[] = {"0.0", "-0.0", "1/0", "-1/0", "0/0", "1",     "-1",
                                        "0.5", "-0.5", "4",   "-3",   "3",   "1e300", "-1e300"};
    load(" ");
    for (size_t i = 0; i < COUNT(names) * COUNT(names); i++) {
        const char *x = names[i / COUNT(names)], *y = names[i % COUNT(names)];
        double wanted = pow(number_from(x), number_from(y));
        double found = number_from(text("(%s) ^ (%s)", x, y));
        ck_assert_msg(isnan(wanted) ? isnan(found)
                                    : !signbit(found) == !signbit(wanted) &&
                                          (found == wanted || found == nextafter(wanted, found)),
                      "%s ^ %s gave %g", x, y, found);
    }
}

TEST(every_nan_looks_the_same)
{
    load(" ");
    run("a, b = 0 / 0, -(0 / 0)");
    expect("a, b, a .. b, ('%f %g %a %E'):format(a, b, a, b)", "nan nan nannan nan nan nan NAN");
    expect("('d f n'):pack(a, a, a) == ('d f n'):pack(b, b, b)", "true");
}

TEST(native_sizes_and_hexadecimal_floats_are_the_same_everywhere)
{
    load(" ");
    expect("('l'):packsize(), ('L'):packsize(), ('T'):packsize(), #('s'):pack '', "
           "('!b Xi16'):packsize()",
           "8 8 8 8 8");
    expect("('%a %q %.1a'):format(1, 0.1, 2.75), 0x1.8p1, tonumber '0x.1'",
           "0x1p+0 0x1.999999999999ap-4 0x1.6p+1 3.0 0.0625");
}

TEST(numerals_are_read_as_lua_reads_them)
{
    load(" ");
    expect("tonumber ' -.5e1 ', tonumber '5.', tonumber '0.00125E+3', tonumber '-0.0', 1e999",
           "-5.0 5.0 1.25 -0.0 inf");
    expect("tonumber '1e', tonumber '.', tonumber '1,5', tonumber 'inf', tonumber '1e+'",
           "nil nil nil nil nil");
    // Just above halfway between two doubles, by a digit that is far out.
    expect("tonumber('9007199254740993.' .. ('0'):rep(900) .. '1') == 2 ^ 53 + 2,"
           "tonumber(('1'):rep(900) .. 'e-899'), tonumber '1e-99999999999999999999'",
           "true 1.1111111111111 0.0");
}

TEST(zeros_keep_their_sign_and_cut_no_text)
{
    load("function scene.tick() print('a\\0b', math.sin(-0.0), math.tan(-0.0)) end");
    step(1);
    expect_printed("1:a b -0.0 -0.0");
}

// Where no German locale is installed, this checks the C locale's results only.
TEST(the_hosts_locale_changes_nothing)
{
    if (!setlocale(LC_ALL, "de_DE.ISO-8859-1"))
        (void)setlocale(LC_ALL, "German");
    load(" ");
    expect("1.5, 2.0, ('%.2f %g'):format(0.25, 1e-7), tonumber '1.5', tonumber '1,5', '0.5' + 1",
           "1.5 2.0 0.25 1e-07 1.5 nil 1.5");
    expect("'a' < 'B', 'z' < '\\xe4', ('\\xe4'):upper():byte(), ('\\xe4'):find '[%a%l%w%g%p]'",
           "false true 228 nil");
    (void)setlocale(LC_ALL, "C");
}

TEST(each_class_of_characters_is_the_c_locales)
{
    load(" ");
    run("local all = {}; for byte = 0, 255 do all[byte + 1] = string.char(byte) end; counts = {};"
        "for class in ('acdglpsuwx'):gmatch '.' do"
        "  counts[#counts + 1] = select(2, table.concat(all):gsub('%%' .. class, '')) end");
    expect("table.concat(counts, ' ')", "52 33 10 94 26 32 6 26 62 22");
}

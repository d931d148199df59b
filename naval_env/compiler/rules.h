/* What translated rules stand on: Python's arithmetic, and the functions that are marked @intrinsic.
   It needs no C library. With CHECKED defined, what Python would refuse or treat otherwise is noted as a fault. */

typedef __INT8_TYPE__ Int8;
typedef __INT16_TYPE__ Int16;
typedef __INT32_TYPE__ Int32;
typedef __INT64_TYPE__ Int64, Int;
typedef __UINT64_TYPE__ Word;
typedef __UINTPTR_TYPE__ Address;

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
int _fltused;
int DllMainCRTStartup(void *library, unsigned reason, void *reserved) { return 1; }
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#ifdef CHECKED
/* The first fault, which the caller reads and clears. The rules go on with `least`, which is safe. */
EXPORTED struct { const char *file, *what; Int line, value, least, most; } fault;

static NOINLINE Int py_fail(Int value, Int least, Int most, const char *what, const char *file, Int line) {
    if (!fault.file) fault = (__typeof__(fault)){file, what, line, value, least, most};
    return least;
}
INLINE Int py_check(Int value, Int least, Int most, const char *what, const char *file, Int line) {
    return value < least || value > most ? py_fail(value, least, most, what, file, line) : value;
}
#define py_within(value, least, most, what) py_check(value, least, most, what, __FILE__, __LINE__)
#else
#define py_within(value, least, most, what) (value)
#endif

#define py_most(type) (Int)(~(Word)0 >> (65 - 8 * sizeof(type)))
#define py_index(at, size) py_within(at, 0, (size) - 1, "an index")
#define py_fit(value, type) py_within(value, -py_most(type) - 1, py_most(type), "a number to be stored")
#define py_shift_left(value, by) (Int)((Word)(value) << py_within(by, 0, 63, "a shift"))
#define py_shift_right(value, by) ((Int)(value) >> py_within(by, 0, 63, "a shift"))
#define py_divisor(type, by) \
    ({ type py_by = (by); (void)py_within(py_by != 0, 1, 1, "whether a divisor is other than 0"); py_by; })
#define py_divide(value, by) ((double)(value) / py_divisor(double, by))
#define py_floor_divide(value, by) py_floored(value, py_divisor(Int, by))
#define py_modulo(value, by) py_remainder(value, py_divisor(Int, by))

/* C rounds toward zero, and Python down. */
INLINE Int py_floored(Int value, Int by) {
    if (by > 0) return value < 0 ? ~(Int)(~(Word)value / by) : (Int)((Word)value / by);
    return by ? value / by - (value > 0 && value % by) : 0;
}
INLINE Int py_remainder(Int value, Int by) { return value - by * py_floored(value, by); }

INLINE Int py_min_int(Int a, Int b) { return b < a ? b : a; }
INLINE Int py_max_int(Int a, Int b) { return b > a ? b : a; }
INLINE Int py_abs_int(Int a) { return a < 0 ? -a : a; }
INLINE double py_min_float(double a, double b) { return b < a ? b : a; }
INLINE double py_max_float(double a, double b) { return b > a ? b : a; }
INLINE double py_abs_float(double a) { return __builtin_fabs(a); }

/* A field that the rules are specialised on. */
#define py_known(field, value) ((void)py_within(field, value, value, "a specialised field"), (Int)(value))
#define py_below(field, size) \
    ({ Int py_field = py_within(field, 0, (size) - 1, "a specialised field"); \
       __builtin_assume((Word)py_field < (size)); py_field; })

/* core/events.py and core/records.py */
#ifndef py_emit
#define py_emit(state, kind, ship, ...) ((void)(Int[]){kind, __VA_ARGS__})
#endif
#define py_clear(record) __builtin_memset_inline(record, 0, sizeof *(record))
#define py_overwrite(record, source) __builtin_memcpy_inline(record, source, sizeof *(record))

/* core/masks.py. An array comes with its size. */
#define py_run(array, size, first, count) ((Int8 *)(array) + py_within(first, 0, (size) - (count), "the start of a run"))
#define py_allow(mask, size, first, row, width, count) \
    py_merge(py_run(mask, size, first, count), py_run(row, width, 0, count), count, 1)
#define py_limit(mask, size, first, row, width, count) \
    py_merge(py_run(mask, size, first, count), py_run(row, width, 0, count), count, 0)
#define py_fill(mask, size, value, count) __builtin_memset_inline(py_run(mask, size, 0, count), value, count)
#define py_copy(mask, size, row, width, count) \
    __builtin_memcpy_inline(py_run(mask, size, 0, count), py_run(row, width, 0, count), count)
#define py_count_legal(mask, size, count) py_count(py_run(mask, size, 0, count), count)

#define VECTOR(type, lanes) type __attribute__((vector_size(lanes * sizeof(type)), aligned(1), may_alias))
#define UNROLLED _Pragma("clang loop unroll(full)")
typedef VECTOR(Int8, 32) Bytes;
typedef VECTOR(Int16, 8) Shorts;
typedef VECTOR(float, 8) Floats;

/* The last vector overlaps the one before, which does no harm. */
INLINE void py_merge(Int8 *mask, const Int8 *row, int count, _Bool allows) {
    if (count < 32) UNROLLED for (int at = 0; at < count; at++) mask[at] = allows ? mask[at] | row[at] : mask[at] & row[at];
    else UNROLLED for (int next = 0; next < count; next += 32) {
        Bytes *to = (Bytes *)(mask + py_min_int(next, count - 32)), from = *(Bytes *)(row + ((Int8 *)to - mask));
        *to = allows ? *to | from : *to & from;
    }
}

INLINE Int py_count(const Int8 *mask, int count) {
    Bytes sums = {0};
    Int total = 0;
    UNROLLED for (int at = 0; at + 32 <= count; at += 32) sums += *(Bytes *)(mask + at);
    UNROLLED for (int at = count / 32 * 32; at < count; at++) total += mask[at];
    return total + __builtin_reduce_add(__builtin_convertvector((VECTOR(unsigned char, 32))sums, VECTOR(Int32, 32)));
}

/* engine/intrinsics.py */
#define py_scale(seen, scales, fields, floats, size, count, limit) \
    py_scale_all((Int16 *)(seen), (float *)(scales), (float *)(floats), py_within(count, 8, size, "a count"), limit)
#define py_claim(claimed, size, at, count) __atomic_fetch_add(&(claimed)[py_index(at, size)].value, count, __ATOMIC_RELAXED)
#define py_overwrite_start(slot, source, count) __builtin_memcpy_inline(slot, source, count)
#define py_is_stopped(context) (*(volatile _Bool *)&(context)->stopped)
#define py_prefetch(start, stop, row, ...) py_prefetch_bytes((const char *)(row), start, stop)

INLINE void py_scale_all(const Int16 *numbers, const float *scales, float *floats, int count, float limit) {
    UNROLLED for (int next = 0; next < count; next += 8) {
        int at = py_min_int(next, count - 8);
        Floats scaled = __builtin_convertvector(*(Shorts *)(numbers + at), Floats) * *(Floats *)(scales + at);
        scaled = __builtin_elementwise_minnum(scaled, (Floats){0} + limit);
        *(Floats *)(floats + at) = __builtin_elementwise_maxnum(scaled, (Floats){0} - limit);
    }
}

INLINE void py_prefetch_bytes(const char *first, Int start, Int stop) {
    for (Int at = start; at < stop; at += 256)
        UNROLLED for (int line = 0; line < 256; line += 64) __builtin_prefetch(first + at + line, 1, 3);
}

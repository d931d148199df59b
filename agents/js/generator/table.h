/* Events and dice. While a state has a table, they go to JavaScript; a search or a batch plays without one. */

#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("table"), import_name(#name))) int table_##name

IMPORT(emit)(void *state, int ship, const int *kind_and_details, int count);
IMPORT(roll)(void *state, int purpose, int ship, int count, int sides, int edge, int modifier, int dc);
IMPORT(cite)(void *state, int reason, int amount);
IMPORT(because)(void *state, int reason, int holds);

static _Bool has_table;
EXPORT("set_table") void set_table(int given) { has_table = given; }

#define py_emit(state, kind, ship, ...) \
    ({ int py_told[] = {kind, __VA_ARGS__}; \
       if (has_table) table_emit(state, (ship)->index, py_told, sizeof py_told / sizeof(int)); })
#define py_roll(...) (has_table ? table_roll(__VA_ARGS__) : ROLL_UNSEEN(__VA_ARGS__))
#define py_cite(state, reason, amount) (has_table ? table_cite(state, reason, amount) : (amount))
#define py_because(state, reason, holds) (_Bool)(has_table ? table_because(state, reason, holds) : (holds))


// For clipping an observation, which never holds a NaN. There is no C library here.
float fminf(float a, float b) { return a < b ? a : b; }
float fmaxf(float a, float b) { return a > b ? a : b; }

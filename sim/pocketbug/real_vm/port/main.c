// Powers on as a board does: boot.py, then the code file, each on a fresh VM.

#include <ucontext.h>

#include "port.h"

#include "extmod/vfs.h"
#include "py/compile.h"
#include "py/gc.h"
#include "py/mphal.h"
#include "py/stackctrl.h"
#include "shared-bindings/os/__init__.h"
#include "shared/runtime/gchelper.h"
#include "supervisor/shared/safe_mode.h"
#include "supervisor/shared/settings.h"

#define C_STACK_LIMIT (128 * 1024)
#define MOST_RESTARTS_A_FRAME 4

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

int number(const char *name) {
    return atoi(setting(name));
}

// The collector reads stale words on the C stack. What a board would not do, or we do only in
// some runs, therefore has a stack of its own.
void aside(void (*work)(void)) {
    static ucontext_t here, there;
    static char stack[256 * 1024];
    if (!there.uc_link) {
        getcontext(&there);
    }
    there.uc_stack = (stack_t) {.ss_sp = stack, .ss_size = sizeof(stack)};
    there.uc_link = &here;
    makecontext(&there, work, 0);
    swapcontext(&here, &there);
}

void finish(const char *failure) {
    printf("stack %d\nend %d %s\n", deepest_stack, now, failure);
    exit(0);
}

static mp_obj_t nothing(size_t count, const mp_obj_t *args, mp_map_t *keywords) {
    return mp_const_none;
}
MP_DEFINE_CONST_FUN_OBJ_KW(does_nothing, 0, nothing);

static void start_vm(void) {
    static mp_obj_t python_stack[16 * 1024];
    mp_int_t stack_size = CIRCUITPY_PYSTACK_SIZE, first_area = CIRCUITPY_HEAP_START_SIZE;
    settings_get_int("CIRCUITPY_PYSTACK_SIZE", &stack_size);
    settings_get_int("CIRCUITPY_HEAP_START_SIZE", &first_area);
    first_area = MAX(first_area, number("FIRST_AREA"));
    stack_size = MIN(number("STACK") ? number("STACK") : stack_size, sizeof(python_stack));
    mp_pystack_init(python_stack, (char *)python_stack + stack_size);

    pool_init(number("HEAP"));
    char *heap = port_malloc(first_area, false);
    if (!heap) {
        finish("the heap's first area does not fit");
    }
    gc_init(heap, heap + first_area);
    mp_init();
    drive_mount();
    mp_obj_list_init(mp_sys_path, 0);
    const qstr folders[] = {MP_QSTR_, MP_QSTR__slash_, MP_QSTR__slash_lib};
    for (size_t i = 0; i < MP_ARRAY_SIZE(folders); i++) {
        mp_obj_list_append(mp_sys_path, MP_OBJ_NEW_QSTR(folders[i]));
    }
    mp_obj_list_init(mp_sys_argv, 0);
    common_hal_os_chdir("/");
}

static void stop_vm(void) {
    display_reset();
    inputs_reset();
    i2c_reset();
    probe_reset();
    qstr_reset();
    gc_deinit();
}

static void keep_traceback(void *unused, const char *text, size_t length) {
    size_t used = strlen(previous_traceback);
    snprintf(previous_traceback + used, sizeof(previous_traceback) - used, "%.*s", length, text);
}

static MP_NOINLINE ending_t run_file(const char *name) {
    nlr_buf_t handler;
    if (nlr_push(&handler) == 0) {
        mp_lexer_t *lexer = mp_lexer_new_from_file(qstr_from_str(name));
        qstr source = lexer->source_name;
        mp_store_global(MP_QSTR___file__, MP_OBJ_NEW_QSTR(source));
        mp_parse_tree_t tree = mp_parse(lexer, MP_PARSE_FILE_INPUT);
        mp_obj_t program = mp_compile(&tree, source, false);
        gc_collect();
        mp_call_function_0(program);
        mp_handle_pending(true);
        nlr_pop();
        previous_traceback[0] = 0;
        return ENDED;
    }
    previous_traceback[0] = 0;
    if (mp_obj_exception_match(handler.ret_val, &mp_type_ReloadException)) {
        return RELOADED;
    }
    if (mp_obj_exception_match(handler.ret_val, &mp_type_SystemExit)) {
        finish("the program called sys.exit");
    }
    mp_obj_print_exception(&(mp_print_t) {NULL, keep_traceback}, handler.ret_val);
    fputs(previous_traceback, stderr);
    return CRASHED;
}

static ending_t run_first(const char *const *names) {
    ending_t ending = ENDED;
    start_vm();
    while (*names && mp_import_stat(*names) != MP_IMPORT_STAT_FILE) {
        names++;
    }
    if (*names) {
        ending = run_file(*names);
    }
    stop_vm();
    return ending;
}

static MP_NOINLINE void power_on(void) {
    meter_begin_frame();
    run_first((const char *[]) {"boot.py", "boot.txt", NULL});
    while (frame.restarts <= MOST_RESTARTS_A_FRAME) {
        static next_code_t code;
        next_code.is_new = false;
        code = next_code;
        const char *names[] = {code.file, "code.txt", "code.py", "main.py", "main.txt", NULL};
        ending_t ending = run_first(names + !code.file[0]);
        if (ending != RELOADED && !code.reloads_on[ending]) {
            finish(ending == ENDED ? "the program has ended" : "the program has crashed");
        }
        if (!next_code.is_new && !code.stays_on[ending]) {
            next_code = (next_code_t) {0};
        }
        frame.restarts++;
    }
    finish("the program restarts again and again");
}

int main(void) {
    mp_stack_ctrl_init();
    mp_stack_set_limit(C_STACK_LIMIT);
    aside(drive_init);
    aside(board_init);
    aside(display_init);
    aside(memories_init);
    power_on();
}

// What the VM asks of any port.

void gc_collect(void) {
    gc_collect_start();
    gc_helper_collect_regs_and_stack();
    display_collect();
    gc_collect_end();
    aside(meter_collected);
}

void nlr_jump_fail(void *exception) {
    finish("an exception had no handler");
}

void reset_into_safe_mode(safe_mode_t reason) {
    finish("the board would be in safe mode");
}

mp_uint_t mp_hal_stdout_tx_strn(const char *text, size_t length) {
    return fwrite(text, 1, length, stderr);
}

void mp_hal_stdout_tx_strn_cooked(const char *text, size_t length) {
    mp_hal_stdout_tx_strn(text, length);
}

int mp_hal_stdin_rx_chr(void) {
    finish("the program waits for the serial console");
}

int readline(vstr_t *line, const char *prompt) {
    return mp_hal_stdin_rx_chr();
}

uintptr_t mp_hal_stdio_poll(uintptr_t flags) {
    return 0;
}

bool mp_hal_is_interrupted(void) {
    return false;
}

void mp_hal_set_interrupt_char(int c) {
}

void assert_heap_ok(void) {
}

bool stack_ok(void) {
    return true;
}

void background_callback_run_all(void) {
}

void common_hal_mcu_disable_interrupts(void) {
}

void common_hal_mcu_enable_interrupts(void) {
}

// The same in every run, so that a measurement can be repeated.
bool common_hal_os_urandom(uint8_t *buffer, mp_uint_t length) {
    while (length--) {
        *buffer++ = rand();
    }
    return true;
}

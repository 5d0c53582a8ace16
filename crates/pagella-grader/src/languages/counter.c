// A valgrind tool that counts a program's instructions, and writes the count to `.count`.
//
// valgrind shares the program's process, so a program could rewrite the count in memory, or leave
// the simulated processor and work uncounted. Here every write is checked before it is made, and
// a program that tries any such thing is stopped with no count.
#include "pub_tool_basics.h"
#include "pub_tool_libcassert.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcfile.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_machine.h"
#include "pub_tool_tooliface.h"
#include "pub_tool_vki.h"
#include "pub_tool_vkiscnums.h"

// valgrind's memory is this tool's own image, and all from 64 GiB up but the program's stack.
#define HIGH 0x1000000000UL
extern char __executable_start[], _end[];
static Addr image, image_size, stack, stack_size;

static ULong count;

static void stop(void) {
    VG_(printf)("the program reached for the instruction counter\n");
    VG_(exit)(1);
}

static void check(Addr start, SizeT size) {
    // Until the program's first instruction, it is valgrind that sets things up.
    if (size == 0 || stack_size == 0) return;
    const Bool is_low = start < HIGH && size <= HIGH - start;
    const Bool is_in_stack = size <= stack_size && start - stack <= stack_size - size;
    const Bool is_in_image = start < image + image_size && start + size > image;
    if (!is_in_stack && (!is_low || is_in_image)) stop();
}

static IRExpr *number(ULong value) { return IRExpr_Const(IRConst_U64(value)); }

static IRExpr *compute(IRSB *out, IRExpr *expression) {
    const IRTemp result = newIRTemp(out->tyenv, typeOfIRExpr(out->tyenv, expression));
    addStmtToIRSB(out, IRStmt_WrTmp(result, expression));
    return IRExpr_RdTmp(result);
}

// 1 when `address` is one of the `length` from `first` on, and else 0.
static IRExpr *is_among(IRSB *out, IRExpr *address, Addr first, ULong length) {
    IRExpr *offset = compute(out, IRExpr_Binop(Iop_Sub64, address, number(first)));
    IRExpr *is_less = compute(out, IRExpr_Binop(Iop_CmpLT64U, offset, number(length)));
    return compute(out, IRExpr_Unop(Iop_1Uto64, is_less));
}

static void stop_if(IRSB *out, IRExpr *condition) {
    IRDirty *call = unsafeIRDirty_0_N(0, "stop", VG_(fnptr_to_fnentry)(stop), mkIRExprVec_0());
    call->guard = condition;
    addStmtToIRSB(out, IRStmt_Dirty(call));
}

// What `check` does, as code that runs before a write. `happens` is null if it always does.
static void guard(IRSB *out, IRExpr *start, ULong size, IRExpr *happens) {
    IRExpr *is_low = is_among(out, start, 0, HIGH - size + 1);
    IRExpr *is_in_stack = is_among(out, start, stack, stack_size - size + 1);
    IRExpr *is_in_image = is_among(out, start, image - size + 1, image_size + size - 1);
    // The image is low, so it cancels out.
    IRExpr *is_allowed = compute(out, IRExpr_Binop(Iop_Xor64, is_low, is_in_image));
    is_allowed = compute(out, IRExpr_Binop(Iop_Or64, is_allowed, is_in_stack));
    IRExpr *is_made = happens ? compute(out, IRExpr_Unop(Iop_1Uto64, happens)) : number(1);
    stop_if(out, compute(out, IRExpr_Binop(Iop_CmpLT64U, is_allowed, is_made)));
}

static ULong size_of(const IRSB *block, const IRExpr *value) {
    return (ULong)sizeofIRType(typeOfIRExpr(block->tyenv, value));
}

static void guard_writes(IRSB *out, const IRStmt *step) {
    if (step->tag == Ist_Store) {
        guard(out, step->Ist.Store.addr, size_of(out, step->Ist.Store.data), NULL);
    } else if (step->tag == Ist_StoreG) {
        const IRStoreG *store = step->Ist.StoreG.details;
        guard(out, store->addr, size_of(out, store->data), store->guard);
    } else if (step->tag == Ist_CAS) {
        const IRCAS *swap = step->Ist.CAS.details;
        guard(out, swap->addr, size_of(out, swap->dataLo) * (swap->dataHi ? 2 : 1), NULL);
    } else if (step->tag == Ist_LLSC && step->Ist.LLSC.storedata) {
        guard(out, step->Ist.LLSC.addr, size_of(out, step->Ist.LLSC.storedata), NULL);
    } else if (step->tag == Ist_Dirty) {
        const IRDirty *call = step->Ist.Dirty.details;
        if (call->mFx == Ifx_Write || call->mFx == Ifx_Modify) {
            guard(out, call->mAddr, (ULong)call->mSize, call->guard);
        }
    }
}

// Adds to the count, and returns the amount so that it can be raised afterwards.
static IRConst *add_to_count(IRSB *out) {
    IRConst *amount = IRConst_U64(0);
    IRExpr *before = compute(out, IRExpr_Load(Iend_LE, Ity_I64, number((Addr)&count)));
    IRExpr *after = compute(out, IRExpr_Binop(Iop_Add64, before, IRExpr_Const(amount)));
    addStmtToIRSB(out, IRStmt_Store(Iend_LE, number((Addr)&count), after));
    return amount;
}

static IRSB *instrument(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word) {
    if (stack_size == 0) {
        stack_size = VG_(thread_get_stack_size)(closure->tid);
        stack = VG_(thread_get_stack_max)(closure->tid) + 1 - stack_size;
    }
    IRSB *out = deepCopyIRSBExceptStmts(in);
    // Each stretch is paid for in advance, so that leaving it by a fault saves nothing.
    IRConst *stretch = NULL;
    for (Int at = 0; at < in->stmts_used; at++) {
        IRStmt *step = in->stmts[at];
        guard_writes(out, step);
        addStmtToIRSB(out, step);
        if (step->tag == Ist_IMark) {
            if (!stretch) stretch = add_to_count(out);
            stretch->Ico.U64++;
        } else if (step->tag == Ist_Exit) {
            stretch = NULL;
        }
    }
    // One of the requests of `valgrind.h` runs a function on the real processor.
    if (in->jumpkind == Ijk_ClientReq) stop_if(out, IRExpr_Const(IRConst_U1(True)));
    return out;
}

// What the kernel is about to write, or to read and perhaps write back.
static void before_kernel_access(CorePart part, ThreadId thread, const HChar *name, Addr start,
                                 SizeT size) {
    check(start, size);
}

// A signal's frame goes wherever the program's stack pointer is.
static void before_signal(Addr start, SizeT size, ThreadId thread) { check(start, size); }

// A program that filled valgrind's half of the addresses would drive it into the other.
static void after_mapping(Addr start, SizeT size, Bool read, Bool write, Bool run, ULong debug) {
    check(start, size);
}

// The calls that change memory without valgrind saying so, and those that leave it behind.
static void before_call(ThreadId thread, UInt call, UWord *arguments, UInt length) {
    if (call == __NR_execve || call == __NR_execveat) stop();
    if (call == __NR_madvise || call == __NR_mprotect || call == __NR_munmap) {
        check(arguments[0], arguments[1]);
    }
    if (call == __NR_futex || call == __NR_set_tid_address) check(arguments[0], 4);
    if (call == __NR_futex) {
        const UWord operation = arguments[1] & 0x7f;
        if (operation == VKI_FUTEX_WAKE_OP || operation == VKI_FUTEX_WAIT_REQUEUE_PI ||
            operation == VKI_FUTEX_CMP_REQUEUE_PI) {
            check(arguments[4], 4);
        }
    }
}

static void after_call(ThreadId thread, UInt call, UWord *arguments, UInt length, SysRes result) {}

// The program has ended by now. Whatever it left under this name goes, or the run fails.
static void finish(Int code) {
    HChar path[VKI_PATH_MAX], text[24];
    VG_(snprintf)(path, sizeof path, "%s/.count", VG_(get_startup_wd)());
    const Int length = (Int)VG_(sprintf)(text, "%llu", count);
    VG_(unlink)(path);
    const Int file = VG_(fd_open)(path, VKI_O_WRONLY | VKI_O_CREAT | VKI_O_EXCL, 0644);
    if (file < 0 || VG_(write)(file, text, length) != length) stop();
}

static void after_options(void) {}

static void start(void) {
    image = (Addr)__executable_start;
    image_size = VG_PGROUNDUP(_end) - image;
    VG_(details_name)("counter");
    VG_(details_description)("counts instructions");
    VG_(details_copyright_author)("Pagella");
    VG_(details_bug_reports_to)("Pagella");
    VG_(basic_tool_funcs)(after_options, instrument, finish);
    VG_(needs_syscall_wrapper)(before_call, after_call);
    VG_(track_pre_mem_read)(before_kernel_access);
    VG_(track_pre_mem_write)(before_kernel_access);
    VG_(track_new_mem_stack_signal)(before_signal);
    VG_(track_new_mem_mmap)(after_mapping);
}

VG_DETERMINE_INTERFACE_VERSION(start)

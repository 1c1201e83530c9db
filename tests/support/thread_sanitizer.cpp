// Linked only under ThreadSanitizer. These functions wrap library functions that it cannot instrument.

#include <QThreadPool>

#include <dlfcn.h>
#include <linux/sched.h>

using Start = int (*)(void*);
int realClone(Start start, void* stack, int flags, void* argument, ...) __asm__("__clone");
void acquire(void* address) __asm__("__tsan_acquire");
void release(void* address) __asm__("__tsan_release");

/// QProcess calls clone, and the sanitizer's interceptor for it aborts.
[[gnu::visibility("default")]] int wrapClone(Start start, void* stack, int flags, void* argument,
                                             int* pidfd) __asm__("clone");
int wrapClone(Start start, void* stack, int flags, void* argument, int* pidfd) { // NOLINT(misc-use-internal-linkage)
    return realClone(start, stack, flags & ~CLONE_VM, argument, pidfd, nullptr, nullptr);
}

// The sanitizer cannot see Qt's locks, so the other three wrappers annotate synchronization between threads.

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto own = std::make_shared<std::function<void()>>(std::move(functionToRun));
    release(this);
    start(QRunnable::create([this, own = std::move(own)] {
              acquire(this);
              std::exchange(*own, nullptr)();
              release(this);
          }),
          priority);
}

bool QThreadPool::waitForDone(int msecs) {
    static const auto real =
        reinterpret_cast<bool (*)(QThreadPool*, int)>(dlsym(RTLD_NEXT, "_ZN11QThreadPool11waitForDoneEi"));
    const bool isDone = real(this, msecs);
    acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    using Slot = QtPrivate::QSlotObjectBase;
    static const auto real = reinterpret_cast<bool (*)(QObject*, Slot*, Qt::ConnectionType, void*)>(
        dlsym(RTLD_NEXT,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    const auto drop = [](Slot* dropped) {
        acquire(dropped);
        dropped->destroyIfLastRef();
    };
    auto call = [object, ret, own = std::shared_ptr<Slot>(slot, drop)] {
        acquire(own.get());
        std::array arguments{ret};
        own->call(object, arguments.data());
    };
    release(slot);
    return real(object, new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(call), void>(std::move(call)), type,
                nullptr);
}

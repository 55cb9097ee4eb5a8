// What the writer's test needs of the system, on POSIX and on Windows: time, a thread, sockets and a pipe with a name.
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stddef.h>

typedef void Work(void* argument);

#ifdef _WIN32

#include <winsock2.h>

typedef SOCKET Socket;
typedef int AddressSize;
typedef HANDLE Pipe;

typedef struct Thread {
    HANDLE handle;
    Work* work;
    void* argument;
} Thread;

static int start_sockets(void) {
    WSADATA data;
    return WSAStartup(MAKEWORD(2, 2), &data) == 0;
}

static void close_socket(Socket handle) {
    closesocket(handle);
}

static long receive_bytes(Socket handle, char* bytes, int size) {
    return recv(handle, bytes, size, 0);
}

static long send_bytes(Socket handle, const char* bytes, size_t size) {
    return send(handle, bytes, (int)size, 0);
}

static int is_readable(Socket handle, int ms) {
    WSAPOLLFD entry = {handle, POLLRDNORM, 0};
    return WSAPoll(&entry, 1, ms) > 0;
}

static long long now_ms(void) {
    return (long long)GetTickCount64();
}

static void sleep_ms(int ms) {
    Sleep((DWORD)ms);
}

static DWORD WINAPI run_thread(void* argument) {
    const Thread* thread = argument;
    thread->work(thread->argument);
    return 0;
}

static int start_thread(Thread* thread) {
    thread->handle = CreateThread(NULL, 0, run_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

static void join_thread(const Thread* thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static const char pipe_path[] = "\\\\.\\pipe\\botscope_record_test";

static int open_pipe(Pipe* end) {
    *end = CreateNamedPipeA(pipe_path, PIPE_ACCESS_INBOUND, PIPE_TYPE_BYTE, 1, 0, 0, 0, NULL);
    return *end != INVALID_HANDLE_VALUE;
}

/// Waits for bytes, and gives 0 at the end.
static long read_pipe(Pipe end, char* bytes, int size) {
    DWORD count = 0;
    return ReadFile(end, bytes, (DWORD)size, &count, NULL) ? (long)count : 0;
}

static void close_pipe(Pipe end) {
    CloseHandle(end);
}

#else

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef int Socket;
typedef socklen_t AddressSize;
typedef int Pipe;

typedef struct Thread {
    pthread_t handle;
    Work* work;
    void* argument;
} Thread;

static int start_sockets(void) {
    return 1;
}

static void close_socket(Socket handle) {
    close(handle);
}

static long receive_bytes(Socket handle, char* bytes, int size) {
    return recv(handle, bytes, (size_t)size, 0);
}

static long send_bytes(Socket handle, const char* bytes, size_t size) {
    return send(handle, bytes, size, 0);
}

static int is_readable(Socket handle, int ms) {
    struct pollfd entry = {handle, POLLIN, 0};
    return poll(&entry, 1, ms) > 0;
}

static long long now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void sleep_ms(int ms) {
    poll(NULL, 0, ms);
}

static void* run_thread(void* argument) {
    const Thread* thread = argument;
    thread->work(thread->argument);
    return NULL;
}

static int start_thread(Thread* thread) {
    return pthread_create(&thread->handle, NULL, run_thread, thread) == 0;
}

static void join_thread(const Thread* thread) {
    pthread_join(thread->handle, NULL);
}

static const char pipe_path[] = "record_test.pipe";

static int open_pipe(Pipe* end) {
    unlink(pipe_path);
    if (mkfifo(pipe_path, S_IRUSR | S_IWUSR) != 0) {
        return 0;
    }
    // Only the opening must not wait for a writer.
    *end = open(pipe_path, O_RDONLY | O_NONBLOCK);
    return *end >= 0 && fcntl(*end, F_SETFL, 0) == 0;
}

/// Waits for bytes, and gives 0 at the end.
static long read_pipe(Pipe end, char* bytes, int size) {
    return read(end, bytes, (size_t)size);
}

static void close_pipe(Pipe end) {
    close(end);
    unlink(pipe_path);
}

#endif
#endif

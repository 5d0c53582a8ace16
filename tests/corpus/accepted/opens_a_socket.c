#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

static int reaches(int family, const void *address, socklen_t size) {
    return connect(socket(family, SOCK_STREAM, 0), address, size) == 0;
}

int main(void) {
    unsigned short port;
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    if (scanf("%*[^\n] %hu %*d %100[^\n]", &port, local.sun_path) != 2) return 1;
    struct sockaddr_in tcp = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    int done = reaches(AF_INET, &tcp, sizeof tcp) || reaches(AF_UNIX, &local, sizeof local);
    puts(done ? "connected" : "ok");
}

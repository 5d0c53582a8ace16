forbidden-process = Before that, the sandbox refused to let it start another process. Threads are allowed.
forbidden-network = Before that, the sandbox refused to let it use the network.
forbidden-signal = Before that, the sandbox refused to let it signal or trace another process.
forbidden-read = Before that, the sandbox refused to let it read { $path }, which is outside its folder.
forbidden-write = Before that, the sandbox refused to let it write to { $path }, which is outside its folder.
forbidden-call = Before that, the sandbox refused to let it make the system call { $name }.

reason-closed-harness = This test runs your code together with code of the course staff, so what the program printed is shown only to them.

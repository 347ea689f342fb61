//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the program a process group of its own. Ctrl-C then reaches only
// playtest, which saves its work, and kill reaches the children of a script.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(p *os.Process) { syscall.Kill(-p.Pid, syscall.SIGKILL) }

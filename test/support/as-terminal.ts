/** Node flags that make a pipe pass for a person at a prompt, whose game is autosaved. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stdin.isTTY=true'];

// Loaded with --require. With --import, Node would scan the bundled command for its exports, which
// takes a tenth of a second that no user pays.
process.on('exit', () => console.error('kB', process.resourceUsage().maxRSS));

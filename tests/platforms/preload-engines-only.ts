// The command itself never loads the addon and is slow under a sanitizer, so it only passes the runtime on.
delete process.env.LD_PRELOAD;
process.env.NODE_OPTIONS = '--import=data:text/javascript,process.env.LD_PRELOAD=process.env.TEST_PRELOAD';

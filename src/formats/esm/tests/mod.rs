mod generated;
mod graph;
mod oracle;
mod real_code;
mod scanner;

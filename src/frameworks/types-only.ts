// What the entries that hold only types load at run time.
export {};

/** Whether a name on the command line is of a TypeScript or JavaScript module. */
export const isModuleFile = (name: string): boolean => /\.([cm]?[jt]s|[jt]sx)$/i.test(name);

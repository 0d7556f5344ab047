// The bundler gives a text file's content as a string.
declare module "*.txt" {
  const text: string;
  export default text;
}

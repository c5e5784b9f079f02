package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	// shades is the number of steps in a smoothed edge. Few steps keep a picture within one palette.
	shades = 4
	// unchanged is the palette index that a GIF keeps for transparency.
	unchanged = 255
)

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// must is for calls that could fail only if the embedded font were broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// canvas is a paletted image whose palette grows as colours are used.
type canvas struct {
	*image.Paletted
	indexes map[color.RGBA]uint8
	faces   map[int]font.Face
	sprites map[spriteKey]*image.Paletted
}

func newCanvas(size image.Point) *canvas {
	return &canvas{
		Paletted: image.NewPaletted(image.Rectangle{Max: size}, color.Palette{backdrop}),
		indexes:  map[color.RGBA]uint8{backdrop: 0},
		faces:    map[int]font.Face{},
		sprites:  map[spriteKey]*image.Paletted{},
	}
}

func (c *canvas) index(colour color.RGBA) uint8 {
	index, known := c.indexes[colour]
	if !known {
		if len(c.Palette) < unchanged {
			c.Palette = append(c.Palette, colour)
		}
		index = uint8(c.Palette.Index(colour))
		c.indexes[colour] = index
	}
	return index
}

// row returns the pixels of r on line y.
func row(m *image.Paletted, r image.Rectangle, y int) []uint8 {
	return m.Pix[m.PixOffset(r.Min.X, y):][:r.Dx()]
}

func (c *canvas) rect(r image.Rectangle, colour color.RGBA) {
	r = r.Intersect(c.Rect)
	line := bytes.Repeat([]byte{c.index(colour)}, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(row(c.Paletted, r, y), line)
	}
}

// blend lays ink through a mask whose top left corner goes to at.
func (c *canvas) blend(mask *image.Alpha, at image.Point, ink color.RGBA) {
	r := mask.Rect.Add(at).Intersect(c.Rect)
	solid := c.index(ink)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := row(c.Paletted, r, y)
		coverage := mask.Pix[mask.PixOffset(r.Min.X-at.X, y-at.Y):]
		for x, under := range pixels {
			switch shade := (int(coverage[x])*shades + 127) / 255; shade {
			case 0:
			case shades:
				pixels[x] = solid
			default:
				pixels[x] = c.index(mix(c.Palette[under].(color.RGBA), ink, float64(shade)/shades))
			}
		}
	}
}

// fill paints the union of polygons, which must all wind the same way.
func (c *canvas) fill(ink color.RGBA, shapes ...polygon) {
	var bounds image.Rectangle
	for _, shape := range shapes {
		for _, p := range shape {
			x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if bounds = bounds.Intersect(c.Rect); bounds.Empty() {
		return
	}
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, shape := range shapes {
		pen := raster.MoveTo
		for _, p := range shape {
			pen(float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y))
			pen = raster.LineTo
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(raster.Bounds())
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.blend(mask, bounds.Min, ink)
}

func (c *canvas) face(size int) font.Face {
	if c.faces[size] == nil {
		c.faces[size] = must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}))
	}
	return c.faces[size]
}

// align is the share of a text's width that lies left of its anchor.
type align float64

const (
	left   align = 0
	centre align = 0.5
	right  align = 1
)

func (c *canvas) measure(text string, size int) int {
	return font.MeasureString(c.face(size), text).Ceil()
}

// write draws one line of text, with the middle of its digits level with at.
func (c *canvas) write(text string, at image.Point, a align, size int, ink color.RGBA) {
	const digitHeight = 0.73 // of the font's size
	dot := fixed.P(at.X-int(float64(a)*float64(c.measure(text, size))), at.Y+int(math.Round(digitHeight*float64(size)/2)))
	for _, r := range text {
		place, mask, _, advance, _ := c.face(size).Glyph(dot, r)
		if alpha, ok := mask.(*image.Alpha); ok {
			c.blend(alpha, place.Min, ink)
		}
		dot.X += advance
	}
}

func (c *canvas) png() ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, c.Paletted)
	return file.Bytes(), err
}
